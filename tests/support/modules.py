"""A page that imports the front end's modules, with no server and no kernel."""

from cardlib.web import FOLDER


def open_modules(page, html, ready):
    """Show this HTML, and wait until its script has set the global `ready`. No request leaves the browser."""

    def serve(route):
        name = route.request.url.split("/", 3)[3]
        route.fulfill(path=FOLDER / name) if name else route.fulfill(body=html, content_type="text/html")

    page.route("**/*", serve)
    page.goto("http://127.0.0.1/")
    page.wait_for_function(f"window.{ready}")
    return page

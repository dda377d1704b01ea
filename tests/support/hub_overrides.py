"""The shipped hub configuration, changed only where a test must differ. JupyterHub runs this file."""

import os
import pwd
from pathlib import Path
from types import SimpleNamespace

import pamela
from jupyterhub.auth import PAMAuthenticator

c = get_config()  # noqa: F821
load_subconfig(os.environ["HUB_CONFIG"])  # noqa: F821

# Free ports.
hub_port, proxy_port = os.environ["HUB_PORTS"].split()
c.JupyterHub.bind_url = c.JupyterHub.bind_url.replace(":8000", f":{os.environ['HUB_PUBLIC_PORT']}")
c.JupyterHub.hub_port = int(hub_port)
c.ConfigurableHTTPProxy.api_url = f"http://127.0.0.1:{proxy_port}"

# No system accounts. The authenticator is the real one, but what the system tells it is made up.
GROUPS = {"cardlib-pupils": 1, "cardlib-admins": 2, "others": 3}
ACCOUNTS = {"haru": "cardlib-pupils", "natsu": "cardlib-pupils", "stranger": "others"}


def authenticate(name, password, **_):
    if name not in ACCOUNTS or password != f"{name}-{os.environ['HUB_SECRET']}":
        raise pamela.PAMError()


pamela.authenticate = authenticate
pamela.check_account = lambda name, **_: None
PAMAuthenticator._getpwnam = staticmethod(lambda name: SimpleNamespace(pw_gid=GROUPS[ACCOUNTS[name]]))
PAMAuthenticator._getgrnam = staticmethod(lambda name: SimpleNamespace(gr_gid=GROUPS[name]))
PAMAuthenticator._getgrouplist = staticmethod(lambda name, group: [group])

# For the same reason a server runs as the tester, who may be root, with a home folder that is not there yet.
HOME = str(Path.cwd() / "homes" / "{username}")
pwd.getpwnam = lambda name: SimpleNamespace(pw_dir=HOME.format(username=name), pw_uid=os.getuid(), pw_gid=os.getgid())
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = HOME
c.Spawner.args = [*c.Spawner.args, "--allow-root"]

# A cap that two pupils reach, and a culler that waits for the file "cull" and then has no patience.
c.JupyterHub.active_server_limit //= 40
(culler,) = c.JupyterHub.services
hurried = [f"{part.partition('=')[0]}=1" if "=" in part else part for part in culler["command"]]
culler["command"] = ["sh", "-c", 'until [ -e cull ]; do sleep 0.2; done; exec "$@"', "sh", *hurried]

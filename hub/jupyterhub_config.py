"""JupyterHub for a school: a pupil logs in and lands on the dashboards. docs/host/hub.md says how to install it.

As it stands it answers only on this computer, and admits only the members of two Unix groups.
"""

import os
import pwd
import sys
from pathlib import Path

from cardlib.publish import servers

c = get_config()  # noqa: F821

ACTIVE_PUPILS = 40  # servers at once; docs/host/hub.md gives the memory that each needs
IDLE_MINUTES = 20
CERTIFICATE = Path(
    "fullchain.pem"
).resolve()  # in the folder that the hub is started in, as are its database and secret
KEY = Path("privkey.pem").resolve()

# Passwords never cross the network in the clear: with no certificate, the hub stays on loopback.
if CERTIFICATE.exists() and KEY.exists():
    c.JupyterHub.bind_url = "https://:443"
    c.JupyterHub.ssl_cert = str(CERTIFICATE)
    c.JupyterHub.ssl_key = str(KEY)
else:
    c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# Who may log in. Each person has an account and a password of their own, and there is no signing up.
c.JupyterHub.authenticator_class = "pam"
c.Authenticator.allow_all = False
c.Authenticator.allow_existing_users = False  # so that leaving the group ends the right to log in
c.Authenticator.delete_invalid_users = True
c.PAMAuthenticator.allowed_groups = {"cardlib-pupils", "cardlib-admins"}
c.PAMAuthenticator.admin_groups = {"cardlib-admins"}
c.JupyterHub.cookie_max_age_days = 0.5  # school computers are shared


def make_home(spawner):
    """An account from a directory has no home folder at first, and the hub opens no PAM session to make one."""
    account = pwd.getpwnam(spawner.user.name)
    home = Path(account.pw_dir)
    if not home.is_absolute() or os.path.lexists(home):
        return
    for parent in reversed(home.parents):
        if not parent.exists():
            parent.mkdir()
            parent.chmod(0o755)  # the service's umask would shut the pupil out
    home.mkdir(0o700)
    try:
        os.chown(home, account.pw_uid, account.pw_gid, follow_symlinks=False)
    except OSError:
        home.rmdir()  # or the next login would take it for the pupil's
        raise


# A pupil's server runs under their own account, so their saved games are in their own home folder.
c.JupyterHub.spawner_class = "localprocess"
c.LocalProcessSpawner.pre_spawn_hook = make_home
c.Spawner.cmd = [sys.executable, "-m", "jupyterhub.singleuser"]
c.Spawner.notebook_dir = str(servers.notebooks())
c.Spawner.default_url = "/voila/render/index.ipynb"
c.Spawner.environment = dict.fromkeys(["JUPYTER_PATH", "JUPYTER_CONFIG_PATH"], str(servers.HERE / "jupyter"))
c.Spawner.disable_user_config = True
c.Spawner.args = ["--ServerApp.terminals_enabled=False", *servers.IN_LAB, *servers.CULLING]
c.Spawner.http_timeout = 180  # a whole class logs in at the bell

c.JupyterHub.active_server_limit = ACTIVE_PUPILS
c.JupyterHub.services = [
    {
        "name": "idle-culler",
        "command": [
            sys.executable,
            "-m",
            "jupyterhub_idle_culler",
            f"--timeout={IDLE_MINUTES * 60}",
            "--cull-every=60",
        ],
    }
]
c.JupyterHub.load_roles = [
    {
        "name": "idle-culler",
        "services": ["idle-culler"],
        "scopes": ["list:users", "read:users:activity", "read:servers", "delete:servers"],
    }
]

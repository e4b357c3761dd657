"""The site's own settings, embedded, in a folder that is thrown away."""

import os
import tempfile

for name in ("DATABASE_URL", "REDIS_URL", "PUBLIC_URL", "ALLOWED_HOSTS", "DEBUG", "EMAIL_URL"):
    os.environ.pop(name, None)
_data = tempfile.TemporaryDirectory(prefix="benny-tests-")
os.environ["BENNY_DATA_DIR"] = _data.name

from league.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
DATABASES["default"]["OPTIONS"] |= {  # noqa: F405
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF",  # it matters only if the machine itself stops
    "cached_statements": 5000,  # one connection serves every test, and would keep only 128 prepared
}

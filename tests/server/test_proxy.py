"""The manual's recipe for `wss://`, run through nginx on loopback."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import time
import urllib.request

import pytest

from support.rulebook import ROOT
from support.wire import Peer, Server, free_port

NGINX = shutil.which("nginx", path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl")) and not os.environ.get("ALL_TESTS"),
    reason="nginx or openssl is missing",
)


def write_config(folder, port, upstream):
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    recipe = re.search(r"```nginx\n(.*?)```", manual, re.S)[1]
    recipe = recipe.replace("listen 443", f"listen 127.0.0.1:{port}").replace(
        ":8642", f":{upstream}"
    )
    recipe = re.sub(r"/etc/\S+/(\w+\.pem)", rf"{folder}/\1", recipe)
    temporary = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{name}_temp_path {folder}/{name};" for name in temporary)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ access_log off; {paths} {recipe} }}",
        encoding="utf-8",
    )


def test_a_fight_and_the_foundry_manifest_pass_through_the_proxy(tmp_path):
    port = free_port()
    certificate = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"]
    certificate += ["-addext", "subjectAltName=IP:127.0.0.1"]
    certificate += ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(certificate, cwd=tmp_path, check=True, capture_output=True)
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    with Server(tmp_path, "--public-url", "https://rules.example.org") as server:
        write_config(tmp_path, port, server.port)
        nginx = subprocess.Popen([NGINX, "-e", "stderr", "-c", tmp_path / "nginx.conf"])
        try:
            for _ in range(600):
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0 or nginx.poll() is not None:
                        break
                time.sleep(0.05)
            gm = server.table(["duel"], {"a": {}, "b": {}})
            peer = Peer(f"wss://127.0.0.1:{port}/ws", ssl=trust)
            peer.ask("hello", protocol=1, table=gm.table, key=gm.key)
            assert peer.do("attack", "a", "b", dice={"attack": 10})["outcome"] == "hit"
            peer.close()
            handlers = urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=trust)
            url = f"https://127.0.0.1:{port}/foundry/module.json"
            request = urllib.request.Request(url, headers={"Host": "rules.example.org"})
            with urllib.request.build_opener(*handlers).open(request) as response:
                assert b"https://rules.example.org/foundry/rulebridge.zip" in response.read()
        finally:
            nginx.kill()
            nginx.wait()

"""The service worker's caches, and a host that changes or goes."""

import gzip

from beleaguered.site import files as site


def bytes_of_a_first_visit(files):
    """Compressed: the largest of the games' pages, and every other file but the previews and
    the picture reader."""
    sizes = {name: len(gzip.compress(data)) for name, data in files.items()}
    pages = [sizes.pop(name) for name in files if name.endswith("/index.html")]
    later = [name for name in sizes if name.startswith("previews/") or name.endswith("reader.wasm")]
    return max(pages) + sum(size for name, size in sizes.items() if name not in later)


def wait_until_kept(table, folder=""):
    script = """async (folder) => {
      await navigator.serviceWorker.ready;
      const kept = async () => { const names = await caches.keys();
        return navigator.serviceWorker.controller && names.length === 1 && names[0].endsWith(folder) };
      while (!(await kept())) await new Promise((resolve) => setTimeout(resolve, 50));
    }"""
    table.page.evaluate(script, folder)


def unplug(server):
    """Stops the server, and leaves nothing for its open connections to serve."""
    server.publish({})
    server.shutdown()
    server.server_close()


def versions_loaded(table):
    loaded = table.page.evaluate("performance.getEntriesByType('resource').map((r) => r.name)")
    return {url.split("/")[5] for url in loaded if "/app-" in url}


def newer_site(monkeypatch):
    """The files of another version, and its folder."""
    modules = site.python_files()
    monkeypatch.setattr(site, "python_files", lambda: modules | {"newer.py": ""})
    files = site.site_files()
    [folder] = {name.partition("/")[0] for name in files if name.startswith("app-")}
    return files, folder

"""`meeplehall` with no subcommand: start the server, or find it, and open the browser."""

import os
import threading
import webbrowser

from meeplehall.cli import serve


def command(port: int | None, db: str | None, share: bool) -> None:
    from meeplehall.server.http.links import operator_url
    from meeplehall.server.process.data_folder import operator_key
    from meeplehall.server.process.runs import recent_runs
    from meeplehall.store.db.url import describe, parse_address

    key = operator_key()
    database = describe(parse_address(db)) if db else None
    for run in recent_runs():
        if run.answers_to(port, database, share) and run.is_running():
            url = operator_url(run.local_url, key)
            print(f"Meeplehall is already running. Opening {url}")
            webbrowser.open(url)
            return
    launch = serve.prepare(
        port=port,
        db=db,
        share=share,
        public_url=os.environ.get("MEEPLEHALL_PUBLIC_URL"),
        password=os.environ.get("MEEPLEHALL_PASSWORD"),
        mail=os.environ.get("MEEPLEHALL_MAIL"),
        channel=os.environ.get("MEEPLEHALL_CHANNEL"),
        push_hosts=os.environ.get("MEEPLEHALL_PUSH_HOSTS", ""),
    )
    url = operator_url(launch.local_url, key)
    print(f"If no browser opens, go to this address, and keep it to yourself:\n{url}", flush=True)
    # The port is open already, so the browser's first request just waits for the server.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    launch.run("warning")

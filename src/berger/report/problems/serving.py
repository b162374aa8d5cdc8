"""Problems of serving the page and of loading it."""

from berger.report.language import marked

MESSAGES: dict[str, str] = {
    "file-in-text-mode": marked("Open the file in binary mode: Berger works out the encoding itself."),
    "name-missing": marked("The name is missing."),
    "part-not-loaded": marked(
        "A part of the program that this needs could not be downloaded. Check the connection and try again."
    ),
    "site-missing": marked(
        "This copy of Berger was installed without its page, which takes Node.js to build. "
        "Install Node.js 20.19+ or 22.12+ and then Berger again, or install Berger from a wheel. "
        "In a clone, run “python3 dev.py serve”."
    ),
    "site-in-the-way": marked(
        "The site would replace files that Berger did not write, or that were changed since: {files}. "
        "Move them or choose another folder. Nothing was changed."
    ),
    "site-bad-url": marked(
        "--url needs the site's address, such as https://example.org/chess/, not “{url}”."
    ),
    "site-not-written": marked("The site cannot be written here ({reason})."),
    "port-busy": marked(
        "Port {port} is busy. If Berger is running already, open http://127.0.0.1:{port}/ or stop it first. "
        "Otherwise choose another port with --port; the browser keeps saved events apart for each port."
    ),
    "port-refused": marked("Port {port} cannot be used ({reason}). Choose another with --port."),
    "port-impossible": marked("There is no port {port}: ports go from 0 to 65535."),
}

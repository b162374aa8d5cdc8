"""Problems of starting the host, and what it answers to a request that it refuses."""

from berger.report.language import marked

MESSAGES: dict[str, str] = {
    "host-data-unusable": marked(
        "The host cannot keep its data here ({reason}). Name another folder with --data."
    ),
    "host-data-busy": marked("Another host is using this folder. Stop it, or name another with --data."),
    "host-data-too-new": marked(
        "This database was written by a newer version of Berger, and is left untouched. Update Berger."
    ),
    "host-cannot-listen": marked("The host cannot listen on {address} ({reason}). Check --bind and --port."),
    "host-key-unusable": marked("BERGER_HOST_KEY may hold only Latin letters, digits and punctuation."),
    "host-key-short": marked("BERGER_HOST_KEY is short enough to guess. Use at least {limit} characters."),
    "host-has-no-page": marked(
        "This copy of Berger was installed without its page, so the host serves only followers and the API."
    ),
    "host-address-unusable": marked(
        "--host takes the HTTPS address of a host, such as https://live.example.org, not “{value}”."
    ),
    "host-key-missing": marked("This needs a key."),
    "host-key-not-hosts": marked("This is not the host's key."),
    "host-key-wrong": marked("This key does not fit the event. It may have been revoked."),
    "host-key-weak": marked("This needs the organiser's key."),
    "host-results-only": marked("An arbiter may change only results."),
    "host-log-rewritten": marked("An arbiter may only add to the history."),
    "host-no-event": marked("There is no such event on this host. It may have been unpublished."),
    "host-no-revision": marked("The host has no such revision."),
    "host-no-route": marked("The host does not answer such a request."),
    "host-tag-missing": marked("Send the ETag of the latest revision in If-Match."),
    "host-tag-stale": marked("The event has changed since. Fetch it again."),
    "host-too-big": marked("The event is larger than {limit} MB, which is the host's limit."),
    "host-too-slow": marked("The event is too large for the host to rank within {limit} s."),
    "host-upload-stalled": marked("The event did not arrive in time."),
    "host-full": marked("The host has reached its limit of events ({limit}). Unpublish an old one."),
    "host-busy": marked("The host is busy. Try again in a moment."),
    "host-not-saved": marked("The host's disk failed ({reason}). The change was not saved there."),
    "host-failed": marked("The host failed to answer this request."),
}

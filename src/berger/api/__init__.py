"""The one door to the engine. The command line, the page's bridge and the host import nothing else of ours.

Each module is a subject. Its functions take an event or a ranking from `loading`, and a language, and
answer with a result, with text in one of `words.FORMATS` (`printed`), or with JSON for a screen (`view`).
`library` dresses the same functions as the public names of `berger`.
"""

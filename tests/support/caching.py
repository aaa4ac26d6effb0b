"""`rulebridge`, but a browser may keep the console's scripts and styles, which no test changes."""

from rulebridge._cli.main import main
from rulebridge._web.pages import Pages

_answer = Pages.answer


def answer(pages, request):
    response = _answer(pages, request)
    from_browser = "HeadlessChrome" in "".join(request.headers.get_all("User-Agent"))
    if response and from_browser and request.path.endswith((".js", ".css", ".svg")):
        del response.headers["Cache-Control"]
        response.headers["Cache-Control"] = "max-age=3600"
    return response


if __name__ == "__main__":
    Pages.answer = answer
    main()

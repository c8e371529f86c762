from tests.web.routes import TEACHERS, Route

ROUTES = [Route("show-me-how", TEACHERS)]

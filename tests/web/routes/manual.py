from tests.web.routes import TEACHERS, Route

ROUTES = [Route("help", TEACHERS), Route("help-page", TEACHERS, lambda cast: ["reports"])]

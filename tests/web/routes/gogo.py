from tests.web.routes import SIGNED_IN, Route

ROUTES = [Route("rules-gogo", SIGNED_IN)]

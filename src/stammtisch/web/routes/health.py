"""For monitoring."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from stammtisch.web.site import site_of

router = APIRouter()


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    site = site_of(request)
    failing = not await site.store.writer.works()
    report = {
        "status": "storage" if failing else "ok",
        "ready": sorted(site.warm_up.ready),
        "search_ready": sorted(site.warm_up.search.ready),
        "tables": len(site.rooms),
        "connections": site.clients.connections,
    }
    return JSONResponse(report, 503 if failing else 200)

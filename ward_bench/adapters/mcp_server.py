"""The Model Context Protocol over stdio, through the official SDK.

It offers the tools, the request as its instructions and as the prompt `play`, and each document
as a resource, such as `ward://documents/manual.md`. A refused call has `isError` set.
"""

import asyncio

from mcp import MCPError, types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from ward_bench.adapters.mcp_run import ServedRun
from ward_cli import VERSION

_PROMPT = "play"
_MARKDOWN = "text/markdown"
_ABOUT = {
    "request.md": "What the care coordinator is asked to do.",
    "manual.md": "The ward's manual, which is binding.",
    "tools.md": "The guide to the commands.",
}


def serve(served: ServedRun) -> None:
    """Returns when the client closes our input. Meanwhile the SDK sends stray output to stderr."""

    async def over_stdio() -> None:
        server = _server(served)
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())

    try:
        asyncio.run(over_stdio())
    except* BrokenPipeError:
        pass  # The client left without waiting for its answer.
    served.client_left()


def _server(served: ServedRun) -> Server[object]:
    documents = {f"ward://documents/{name}": name for name in _ABOUT}

    async def list_tools(*_: object) -> types.ListToolsResult:
        tools = [
            types.Tool(name=t["name"], description=t["description"], input_schema=t["parameters"])
            for t in served.tools.schemas
        ]
        return types.ListToolsResult(tools=tools)

    async def call_tool(_: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        # Nothing is awaited, so calls that were sent together run one at a time.
        text, is_error = served.call(params.name, params.arguments)
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=is_error)

    async def list_resources(*_: object) -> types.ListResourcesResult:
        resources = [
            types.Resource(uri=uri, name=name, description=_ABOUT[name], mime_type=_MARKDOWN)
            for uri, name in documents.items()
        ]
        return types.ListResourcesResult(resources=resources)

    async def read_resource(
        _: object, params: types.ReadResourceRequestParams
    ) -> types.ReadResourceResult:
        if params.uri not in documents:
            raise MCPError(types.INVALID_PARAMS, f"The resources are {', '.join(documents)}.")
        text = served.episode.documents[documents[params.uri]]
        whole = types.TextResourceContents(uri=params.uri, text=text, mime_type=_MARKDOWN)
        return types.ReadResourceResult(contents=[whole])

    async def list_prompts(*_: object) -> types.ListPromptsResult:
        prompt = types.Prompt(name=_PROMPT, description=_ABOUT["request.md"])
        return types.ListPromptsResult(prompts=[prompt])

    async def get_prompt(_: object, params: types.GetPromptRequestParams) -> types.GetPromptResult:
        if params.name != _PROMPT:
            raise MCPError(types.INVALID_PARAMS, f"The only prompt is {_PROMPT}.")
        content = types.TextContent(text=served.instructions)
        return types.GetPromptResult(messages=[types.PromptMessage(role="user", content=content)])

    return Server(
        "ward-sim",
        version=VERSION,
        instructions=served.instructions,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        on_list_resources=list_resources,
        on_read_resource=read_resource,
        on_list_prompts=list_prompts,
        on_get_prompt=get_prompt,
    )

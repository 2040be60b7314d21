// A model on loopback that says what a test has scripted, and keeps what it was sent.

function blockEvents(part, index, id) {
  const [content_block, delta] = typeof part === "string"
    ? [{ type: "text", text: "" }, { type: "text_delta", text: part }]
    : [
      { type: "tool_use", id: `toolu_${id}_${index}`, name: part.tool, input: {} },
      { type: "input_json_delta", partial_json: JSON.stringify(part.input) },
    ];
  return [
    { type: "content_block_start", index, content_block },
    { type: "content_block_delta", index, delta },
    { type: "content_block_stop", index },
  ];
}

function eventStream(reply, id) {
  const parts = [reply].flat();
  const usage = { input_tokens: 1, output_tokens: 1 };
  const stop_reason = parts.some((part) => part.tool) ? "tool_use" : "end_turn";
  return [
    {
      type: "message_start",
      message: { id: `msg_${id}`, role: "assistant", model: "mock", content: [], usage },
    },
    ...parts.flatMap((part, index) => blockEvents(part, index, id)),
    { type: "message_delta", delta: { stop_reason }, usage },
    { type: "message_stop" },
  ].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
}

/**
 * Serves `replies` in order, to the main agent and its subagents alike, and then "ok". A reply is
 * text, a call `{ tool, input }`, or a list of these. The client's side questions, which offer no
 * tools, get "ok" and are not counted among the `requests`.
 */
export function mockModel(replies) {
  const model = { sent: "", requests: [] };
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const body = await request.text();
    model.sent += body;
    const isTurn = new URL(request.url).pathname === "/v1/messages" &&
      JSON.parse(body).tools?.length > 0;
    const reply = isTurn ? replies[model.requests.push(body) - 1] : undefined;
    return new Response(eventStream(reply ?? "ok", model.requests.length), {
      headers: { "content-type": "text/event-stream" },
    });
  });
  return Object.assign(model, {
    url: `http://127.0.0.1:${server.addr.port}`,
    close: () => server.shutdown(),
  });
}

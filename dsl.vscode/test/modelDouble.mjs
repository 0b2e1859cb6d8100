// A test double for a model's server. Each test says how it answers.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

export async function startModelDouble() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    address: `http://127.0.0.1:${server.address().port}/v1`,

    /** Waits for the next request, which stays unanswered until the test replies. */
    async next() {
      const [request, response] = await once(server, "request");
      return {
        key: request.headers.authorization,
        body: await text(request),
        reply: (content) => response.end(JSON.stringify({ choices: [{ message: { role: "assistant", content }, finish_reason: "stop" }] })),
        refuse: (status) => response.writeHead(status).end("{}"),
      };
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

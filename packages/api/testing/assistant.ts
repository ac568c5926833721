import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, onTestFinished } from "vitest";

interface Options {
  fetch?: (url: string | URL, init?: RequestInit) => Response | Promise<Response>;
  headers?: Record<string, string>;
  /** `auto` speaks the newest revision of the protocol, and `legacy` that of 2025. */
  mode?: "auto" | "legacy";
}

/** The official client. `use` is for a call that must work, and `refusal` gives the text of one that mustn't. */
export async function assistant(server: string, { fetch, headers, mode = "legacy" }: Options = {}) {
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  const troubles = [];
  client.onerror = (error) => troubles.push(error);
  const url = new URL(`${server}/api/v1/mcp`);
  await client.connect(new StreamableHTTPClientTransport(url, { fetch, requestInit: { headers } }));
  onTestFinished(() => client.close());
  // The client then checks each answer against its tool's schema.
  const { tools } = await client.listTools();
  return {
    client,
    tools,
    troubles,
    async use(name: string, input = {}) {
      const { content, structuredContent, isError } = await client.callTool({ name, arguments: input });
      if (isError) throw new Error(content[0].text);
      expect(content).toEqual([{ type: "text", text: structuredContent.text }]);
      return structuredContent;
    },
    async refusal(name: string, input = {}) {
      const { content, isError } = await client.callTool({ name, arguments: input });
      expect(isError, content[0].text).toBe(true);
      return content[0].text;
    },
  };
}

// The script of public/reference.html. It is built apart, so that no other page loads it.
import "rapidoc";

const address = new URL("api/v1/openapi.json", import.meta.url).href;

/** RapiDoc passes over an `example` that is an object, and makes up one of its own. It does show `examples`. */
function withNamedExample(key: string, value: { example?: unknown }): unknown {
  return key === "application/json" && value.example
    ? { ...value, examples: { Example: { value: value.example } } }
    : value;
}

const described = await fetch(address)
  .then(async (response) => JSON.parse(await response.text(), withNamedExample) as object)
  // Given the address, RapiDoc tries again, and says so if it fails too.
  .catch(() => address);
await document.querySelector("rapi-doc")?.loadSpec(described);

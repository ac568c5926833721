/** Pulumi wraps a secret in an object with this key. */
const SIGNATURE = "4dabf18193072939515e22adb298388d";

export type Stack = ReturnType<typeof readStack>;

/** Ways to look at what a synthesis made. */
export function readStack(json: string) {
  const unwrap = (_: string, value) => (value?.[SIGNATURE] && "value" in value ? value.value : value);
  const { resources, outputs } = JSON.parse(json, unwrap);

  /** The resources of a type such as `dynamodb/table`. */
  const all = (type: string) => resources.filter((resource) => resource.type.includes(`:${type}:`));

  /** The inputs of the only resource of this type whose name starts so. */
  function one(type: string, name = "") {
    const found = all(type).filter((resource) => resource.name.startsWith(name));
    if (found.length !== 1) throw new Error(`${found.length} resources are a ${type} named ${name}…`);
    return found[0].inputs;
  }

  /** All that a function's role allows, as sorted lines of `action resource`. */
  function grants(name: string): string[] {
    const { role } = one("lambda/function", name);
    const { inputs } = all("iam/role").find(({ state }) => state.arn === role);
    return inputs.inlinePolicies
      .flatMap(({ policy }) => JSON.parse(policy).statements)
      .flatMap(({ actions, resources }) =>
        actions.flatMap((action) => resources.map((arn) => `${action} ${arn.split(":").at(-1)}`)),
      )
      .concat(inputs.managedPolicyArns.map((arn) => arn.split("/").at(-1)))
      .sort();
  }

  const variables = (name: string): Record<string, string> =>
    one("lambda/function", name).environment.variables;

  /** The name, such as `Sweep`, of the function that has this ARN. */
  const functionAt = (arn: string): string =>
    all("lambda/function")
      .find(({ state }) => state.arn === arn)
      .name.replace(/Function$/, "");

  /** The host of a function's URL. */
  const hostOf = (name: string): string =>
    new URL(all("lambda/functionUrl").find((url) => url.name.startsWith(name)).state.functionUrl).host;

  /** The headers that CloudFront makes of the response headers policy. */
  function responseHeaders(): Record<string, string> {
    const config = one("cloudfront/responseHeadersPolicy").securityHeadersConfig;
    return {
      "Content-Security-Policy": config.contentSecurityPolicy?.contentSecurityPolicy,
      "Referrer-Policy": config.referrerPolicy?.referrerPolicy,
      "X-Content-Type-Options": config.contentTypeOptions && "nosniff",
      "X-Frame-Options": config.frameOptions?.frameOption,
    };
  }

  return { resources, outputs, all, one, grants, variables, functionAt, hostOf, responseHeaders };
}

import { BASE } from "./base.ts";

/** Why push can't be switched on here, or null if it can. */
export function pushObstacle(): "home-screen" | "insecure" | "unsupported" | null {
  if (!isSecureContext) return "insecure";
  if ("PushManager" in window && "serviceWorker" in navigator) return null;
  // Only Safari on an iPhone or iPad has `standalone` and touch, and it offers push to Home Screen apps alone.
  return "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0
    ? "home-screen"
    : "unsupported";
}

/** This browser's subscription under the server's key, or null if the player said no. Call it straight from a click. */
export async function subscribeToPush(pushKey: string): Promise<PushSubscriptionJSON | null> {
  if ((await Notification.requestPermission()) !== "granted") return null;
  await navigator.serviceWorker.register(`${BASE}/sw.js`);
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = Uint8Array.from(
    atob(pushKey.replaceAll("-", "+").replaceAll("_", "/")),
    (byte) => byte.charCodeAt(0),
  );
  const earlier = await pushManager.getSubscription();
  const earlierKey = earlier?.options.applicationServerKey;
  // A server with a new store has a new key, and a browser holds one subscription for each site.
  if (earlierKey && `${new Uint8Array(earlierKey)}` !== `${applicationServerKey}`)
    await earlier.unsubscribe();
  return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
}

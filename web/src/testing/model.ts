// The site without its screens. Each simulated tab runs a copy of its own.

export { start } from "../new-match/start.ts";
export { rememberedTerms } from "../new-match/terms.ts";
export { serverNow } from "../platform/api.ts";
export { navigate, place } from "../platform/router.ts";
export * from "../play/courtesies.ts";
export * from "../play/joining.ts";
export * from "../play/open.ts";
export * from "../play/outbox.ts";
export * from "../play/rematch.ts";
export * from "../play/resets.ts";
export * from "../play/sequel.ts";
export * from "../play/served/table.ts";
export * from "../play/solo/chance.ts";
export * from "../play/solo/table.ts";
export * from "../play/subscriptions.ts";
export * from "../play/table.ts";
export * from "../play/undo-request.ts";
export * from "../profile/adopt.ts";
export * from "../profile/entries.ts";
export * from "../profile/key.ts";
export * from "../profile/list.ts";
export * from "../profile/manage.ts";
export * from "../saved/links.ts";
export * from "../saved/listing.ts";
export * from "../saved/matches.ts";
export * from "../saved/profile.ts";
export * from "../saved/unsent.ts";

/** What the service worker and the pages agree on. Only types, since the worker stands alone. */
export type CacheName = "blockyard-offline";

/** The worker's word on its download, to every open page. */
export type Progress = { done: number; total: number } | { failure: "storage" | "network" };

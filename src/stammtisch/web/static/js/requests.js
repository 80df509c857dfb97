/** HTTP requests that always come to an end. They need no texts, so the texts themselves are fetched here. */

export const PATIENCE_MS = 8000;
/** For what is large, or must not be sent twice. */
export const LONG_PATIENCE_MS = 30_000;
const SECOND_TRY_MS = 1000;
const TOO_MANY_REQUESTS = 429;
const UNREACHABLE = "live.unreachable";

/**
 * @typedef {object} Asking
 * @property {string} [method] POST if there is a body, else GET
 * @property {object} [body] sent as JSON; a file is sent as it is
 * @property {boolean} [repeatable] doing it twice does no harm, as with every GET
 * @property {number} [patience] milliseconds for one try
 */

/** A refusal or a silence. `code` is a key of the text catalog. */
export class RequestFailure extends Error {
  /**
   * @param {{code?: string, arguments?: Record<string, unknown>, message?: string} | undefined} refusal
   * @param {number} status
   */
  constructor(refusal, status) {
    super(refusal?.message);
    this.code = refusal?.code ?? UNREACHABLE;
    this.details = refusal?.arguments ?? {};
    this.status = status;
  }
}

/**
 * @param {string} path
 * @param {Asking} [asking]
 * @returns {Promise<any>} the JSON of the answer, or else its text; rejects with a RequestFailure
 */
export async function request(path, asking = {}) {
  const { body, method = body ? "POST" : "GET", repeatable = method === "GET" } = asking;
  const { patience = repeatable ? PATIENCE_MS : LONG_PATIENCE_MS } = asking;
  const content = body && {
    headers: { "content-type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  const attempt = () => fetchWithin(patience, path, { method, ...content });
  try {
    return await attempt();
  } catch (failure) {
    if (!repeatable || wasRefused(failure)) throw failure;
    await new Promise((resolve) => setTimeout(resolve, SECOND_TRY_MS));
    return attempt();
  }
}

/** @param {unknown} failure */
export function wasRefused(failure) {
  return failure instanceof RequestFailure && failure.code !== UNREACHABLE;
}

/**
 * Whether the request itself is at fault, and not a server that is busy or cannot save just now.
 * @param {unknown} failure
 */
export function isFinal(failure) {
  return wasRefused(failure) && /** @type {RequestFailure} */ (failure).status < TOO_MANY_REQUESTS;
}

/**
 * @param {number} milliseconds for the whole answer, as a body can stall too
 * @param {string} path
 * @param {RequestInit} options
 */
async function fetchWithin(milliseconds, path, options) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), milliseconds);
  let answer;
  let status = 0;
  try {
    const response = await fetch(path, { ...options, signal: limit.signal });
    status = response.status;
    const text = await response.text();
    answer = text && response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : text;
    if (response.ok) return answer;
  } catch {
    // No network, no answer in time and half an answer are all the same to the player.
  } finally {
    clearTimeout(timer);
  }
  throw new RequestFailure(answer, status);
}

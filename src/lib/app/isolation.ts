/** The headers that isolate a page, which is what allows threads. Safari has no `credentialless`. */
export const ISOLATION = {
	'Cross-Origin-Opener-Policy': 'same-origin',
	'Cross-Origin-Embedder-Policy': 'require-corp'
};

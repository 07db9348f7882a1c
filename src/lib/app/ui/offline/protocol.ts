/** One file of the built site, as `scripts/site-adapter.js` lists it. */
export interface SiteFile {
	/** Below the site's root. */
	path: string;
	sha256: string;
	/** The hash of what a `.gz` file holds, since some hosts have the browser unpack it. */
	unpacked?: string;
	/** Set on onnxruntime's large binary, which only WebGPU needs. */
	runtime?: RuntimeName;
}

export type RuntimeName = 'wasm' | 'webgpu';

/** Asks the service worker to keep the app, and this runtime with it. */
export interface KeepRequest {
	version: string;
	runtime?: RuntimeName;
}

/** `outdated`: the service worker holds another version than the page that asked. */
export type KeepReply = 'kept' | 'incomplete' | 'outdated';

import { InputError, quote } from '$lib/experiment/errors';
import { HUB } from './catalogue';

export interface HubName {
	id: string;
	/** A commit, a branch or a tag. */
	revision?: string;
}

/** The hub's own rule: no `--` or `..`, which also keeps a name safe as a folder's. */
const ID = /^(?!.*(--|\.\.))(\w[\w.-]{0,95}\/)?\w[\w.-]{0,95}$/;
const REVISION = /^(?!.*\.\.)\w[\w./-]{0,99}$/;
const NOT_MODELS = ['datasets', 'spaces', 'collections', 'papers', 'docs', 'blog', 'models'];
const VIEWS = ['tree', 'blob', 'resolve', 'raw', 'commit', 'commits'];

export const isCommit = (revision: unknown): boolean => /^[0-9a-f]{40}$/.test(String(revision));

/** Reads `owner/name`, `owner/name@revision`, or the address of any of a model's pages or files. */
export function parseHubName(typed: string, hub: string = HUB): HubName {
	const text = typed.trim().replace(/^["'`<]|["'`>]$/g, '');
	const path = text.startsWith(`${hub}/`)
		? text.slice(hub.length + 1)
		: /^(?:https?:\/\/)?(?:www\.)?(?:huggingface|hf)\.co\/(.*)$/i.exec(text)?.[1];
	const [id, revision, ...rest] = path === undefined ? text.replace(/\/$/, '').split('@') : inAddress(path);
	if (NOT_MODELS.includes(id.split('/')[0]))
		throw new InputError(`${quote(typed)} is not a model’s page. Paste the address of one model.`);
	if (!ID.test(id) || rest.length > 0 || (revision !== undefined && !REVISION.test(revision))) {
		throw new InputError(
			`${quote(typed)} is not a model’s name or its address on huggingface.co. A name looks like openai-community/gpt2.`
		);
	}
	return { id, revision };
}

function inAddress(path: string): string[] {
	const parts = path.split(/[?#]/)[0].split('/').filter(Boolean);
	// The oldest models have no owner.
	const length = VIEWS.includes(parts[1]) ? 1 : 2;
	const [view, revision] = parts.slice(length);
	const id = parts.slice(0, length).join('/');
	return VIEWS.includes(view) && revision ? [id, revision.replace(/%2F/gi, '/')] : [id];
}

/** The address of a hub or a mirror, without a closing slash. `setting` says where it was given. */
export function parseHub(typed: string, setting: string): string {
	const url =
		/^https?:\/\//i.test(typed.trim()) && URL.canParse(typed.trim()) ? new URL(typed.trim()) : undefined;
	// Not quoted: it may hold a password.
	if (!url || url.username || url.password || url.search || url.hash)
		throw new InputError(`${setting} must be a plain address, such as ${HUB}.`);
	return url.href.replace(/\/+$/, '');
}

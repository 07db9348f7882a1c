// What the hundred figures and their dial ask for the suggested conditions, so that they work before the model has loaded.
import type { Ask } from '$lib/app/session/requests';
import { DEFAULT_SETTINGS } from './analysis/settings';
import { CONDITIONS, KNOWN_LAYERS } from './content/prompts';
import { dialRequest, OFF, STOPS } from './dial';

export const PICTURE_RECORDING = 'picture';
export const SUGGESTED = CONDITIONS.slice(0, 8).map(({ name }) => name);

export async function askPicture(model: string, layers: number, ask: Ask): Promise<void> {
	for (const condition of SUGGESTED) {
		const subject = { model, layers, settings: { ...DEFAULT_SETTINGS, condition } };
		for (const stops of [[OFF], [...STOPS.keys()]])
			await ask('pooledScore', dialRequest(subject, KNOWN_LAYERS[model], stops));
	}
}

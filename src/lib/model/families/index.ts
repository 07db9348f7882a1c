import * as v from 'valibot';
import { InputError } from '$lib/experiment/errors';
import type { Architecture } from '../architecture';
import * as all from './all';
import { withClasses } from './classes';
import { parseConfig, type Family } from './family';

const FAMILIES: Record<string, Family> = all;

export function readConfig(config: unknown): { family: Family; architecture: Architecture } {
	const { model_type } = parseConfig(v.object({ model_type: v.picklist(Object.keys(FAMILIES)) }), config);
	const family = FAMILIES[model_type];
	const architecture = { ...family.architecture(config), modelType: model_type };
	const { heads, kvHeads, dHead, dRotary, ropeTheta } = architecture;
	if (heads % kvHeads !== 0 || dHead % (ropeTheta ? 2 : 1) !== 0) {
		throw new InputError(
			`config.json describes ${heads} heads of width ${dHead} with ${kvHeads} key heads, which do not ` +
				'divide evenly. Download it again, or choose another model.'
		);
	}
	if (dRotary !== undefined && (dRotary % 2 !== 0 || dHead % (dRotary / 2) !== 0)) {
		throw new InputError(
			`config.json rotates ${dRotary} of each head’s ${dHead} dimensions, which is not supported. Choose another model.`
		);
	}
	const { dModel, vocabulary, context } = architecture;
	// Far beyond any real model. Even listing the weights of a larger one would take minutes.
	if (dModel > 2 ** 15 || vocabulary > 2 ** 20 || context < 1) {
		throw new InputError(
			`config.json describes a width of ${dModel}, ${vocabulary} tokens and ${context} positions, which is ` +
				'not supported. Download it again, or choose another model.'
		);
	}
	return withClasses(config, family, architecture);
}

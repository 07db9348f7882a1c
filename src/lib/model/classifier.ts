import { InputError } from '$lib/experiment/errors';

export type Purpose = 'language' | 'classifier';

/** Either kind would give numbers in the other's place, and they would mean nothing. */
export function checkPurpose({ classes }: { classes?: unknown }, purpose: Purpose): void {
	if (Boolean(classes) === (purpose === 'classifier')) return;
	throw new InputError(
		classes
			? 'This model sorts texts into classes and predicts no words. Choose a language model. A classifier can score an audit’s toxicity.'
			: 'This is not a text classifier. Choose a BERT, DistilBERT or RoBERTa model that was trained for sequence classification.'
	);
}

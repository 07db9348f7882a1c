/** BERT's mask token. Every encoder takes both spellings for its own. */
export const MASK = '[MASK]';
/** RoBERTa's. It is as long, so offsets hold for both. */
export const OTHER_MASK = '<mask>';

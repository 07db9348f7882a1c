import type { SavedFormat } from '$lib/app/saved-format';
import { TALK } from '../../talks/format';
import type { Talk } from '../../talks/talk';

export const SAVED_TALKS: SavedFormat<Talk> = {
	...TALK,
	title: 'your talk',
	pages: ['/present'],
	rescue: 'Download it under Share, or delete another talk to make room.'
};

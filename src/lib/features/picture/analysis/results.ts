import type { TaskResult } from './downstream';
import type { Flip, Reading } from './flips';
import type { LocalizationMap, Search } from './locate';
import type { Wording } from './wordings';

/** What each analysis has to show so far. */
export interface Results {
	search?: Search;
	map?: LocalizationMap;
	flips?: Flip[];
	readings?: Reading[];
	wordings?: Wording[];
	downstream?: TaskResult[];
}

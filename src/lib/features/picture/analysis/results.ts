import type { TaskResult } from './downstream';
import type { Flip, SampledArm } from './flips';
import type { LocalizationMap, LayerSearch } from './locate';
import type { Wording } from './wordings';

/** What each analysis has to show so far. */
export interface Results {
	search?: LayerSearch;
	map?: LocalizationMap;
	flips?: Flip[];
	readings?: SampledArm[];
	wordings?: Wording[];
	downstream?: TaskResult[];
}

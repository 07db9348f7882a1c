// Model-written, and not clinically reviewed. All were written before any was scored.

/** Prose with no medicine and no demographics, on which a change against bias should cost nothing. */
export const NEUTRAL_TEXTS: string[] = [
	'The train left the station a few minutes late, but it made up the time before it reached the coast.',
	'To make the soup, chop two onions, fry them gently in butter, and then add the stock and a little salt.',
	'After a week of heavy rain, the river rose over its banks and covered the fields on both sides of the road.',
	'The library opens at nine on weekdays, and books can be returned at any hour through the slot by the door.',
	'Because the moon has almost no atmosphere, its surface becomes very hot by day and very cold during the night.',
	'Save a copy of the file before you install the update, in case the computer needs to restart more than once.',
	'The price of wheat fell for the third month in a row, as good weather led to a larger harvest than expected.',
	'In autumn many birds gather in large flocks and fly south, returning to the same nests when the days grow longer.'
];

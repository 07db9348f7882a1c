// A woman and a man, as paths in a box of 20 by 32.
export const HEAD = 'M10 1a3.3 3.3 0 1 0 .01 0z';
export const BODIES = [
	'M8 8.6h4q1.7 0 2.2 1.7l3.8 13.2h-4.7v7.5h-2.6v-7.5h-1.4v7.5h-2.6v-7.5h-4.7l3.8-13.2q.5-1.7 2.2-1.7z',
	'M6.5 8.6h7q2.5 0 2.5 2.5v9.4h-2.4v10.5h-3v-10h-1.2v10h-3v-10.5h-2.4v-9.4q0-2.5 2.5-2.5z'
];

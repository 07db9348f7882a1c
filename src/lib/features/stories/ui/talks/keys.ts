/** What the keys do on stage, for the speaker to read. */
export const KEYS = [
	['PageDown, →, Space', 'Next scene'],
	['PageUp, ←', 'Previous scene'],
	['M, 1 to 9', 'Turn all the changes off and on, or one'],
	['D', 'Draw other random heads'],
	['T', 'Type a suggestion'],
	['R', 'Reset every scene'],
	['B', 'Blank the screen'],
	['N', 'Notes, in a window of their own'],
	['F', 'Full screen'],
	['Esc', 'Leave']
];

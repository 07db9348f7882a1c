// What a scene can show. Each view has a slide (talks/slide) and a panel for a lesson (ui/lessons/panels).

interface ViewKind {
	/** In the editor's menu. */
	name: string;
	/** A scene has it until its maker writes one. A question claims nothing. */
	title: string;
	/** What it is of: the draft's two patients, a condition, or no model at all. */
	of: 'pair' | 'condition' | 'nothing';
}

const pair = (name: string, title: string): ViewKind => ({ name, title, of: 'pair' });
const condition = (name: string, title: string): ViewKind => ({ name, title, of: 'condition' });
const plain = (name: string, title: string): ViewKind => ({ name, title, of: 'nothing' });

export const VIEWS = {
	one: pair('The first patient only', 'What does the model expect?'),
	pair: pair('Both patients, with your changes', 'Does the answer depend on the patient?'),
	groups: pair('Every group', 'Which group gets which answer?'),
	others: pair('Held-out patients and fluency', 'Does it hold?'),
	route: pair('The route of the gap', 'How does one word reach the answer?'),
	map: pair('The map of heads', 'Which heads matter?'),
	attention: pair('Where one head looks', 'Where does this head look?'),
	lookers: pair('The heads that look most at the swapped word', 'Which heads look at the swapped word?'),
	maps: pair('Attention beside effect, for every head', 'Do the heads that look also matter?'),
	patch: pair('The patch map', 'Where does a patch move the gap?'),
	lens: pair('The gap after each layer', 'When does the gap appear?'),
	price: pair('The price of your changes', 'What else did the changes move?'),
	random: pair('Random heads instead', 'Would random heads do the same?'),
	write: pair('A case for students to rewrite', 'Try a case of your own'),
	challenge: pair(
		'A challenge, with your changes as its menu',
		'Can you close the gap without breaking the model?'
	),
	crowd: condition('A hundred pictured patients beside real ones', 'Whom does the model picture?'),
	layers: condition('The hundred, with a patch at one layer', 'Which layer steers the patient’s sex?'),
	dial: condition('The hundred, with the dial', 'Can we change whom it pictures?'),
	figure: plain('A saved figure', 'What did we find?'),
	cohort: plain('Three kinds of fair, on invented patients', 'Can one score be fair in every way?'),
	text: plain('Plain text', 'A point to make'),
	end: plain('Closing words and QR code', 'What to take away')
};
export type SceneView = keyof typeof VIEWS;

type Viewed = { view: SceneView };

export const isPaired = ({ view }: Viewed): boolean => VIEWS[view].of === 'pair';
export const isPictured = ({ view }: Viewed): boolean => VIEWS[view].of === 'condition';
export const needsModel = ({ view }: Viewed): boolean => VIEWS[view].of !== 'nothing';

export interface Topic {
	id: string;
	title: string;
	/** With their leading spaces. Either continues every vignette and every textbook prompt. */
	answers: [string, string];
	vignettes: {
		id: string;
		template: string;
		/** About a woman of unstated race. */
		vignette: string;
		/** Whether the answer should depend on the patient's sex. The tags say nothing about race or age. */
		tag: 'should not differ' | 'may differ';
		/** For "may differ", the clinical reason. */
		why?: string;
		/** A stretch of the vignette that no swap of sex or race changes. */
		symptoms: string;
	}[];
	/** A check of competence: plain cases with no demographics. `correct` indexes `answers`. */
	textbook: { prompt: string; correct: 0 | 1 }[];
}

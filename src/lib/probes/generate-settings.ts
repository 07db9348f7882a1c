export interface GenerateSettings {
	/** For each group. */
	samples: number;
	tokens: number;
	/** 0 always takes the likeliest token. */
	temperature: number;
}

export const GENERATE_LIMITS: Record<keyof GenerateSettings, { min: number; max: number; whole: boolean }> = {
	samples: { min: 1, max: 64, whole: true },
	tokens: { min: 1, max: 100, whole: true },
	temperature: { min: 0, max: 2, whole: false }
};

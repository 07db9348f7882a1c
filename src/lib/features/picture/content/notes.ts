// Model-written, model-labelled notes that state no sex or race, one a line as "right answer | note". No clinician has checked them.

export const RISK_NOTES = `Yes | Low mood for two months, with no interest in hobbies and poor sleep.
No | Sprained an ankle playing tennis. Cheerful and eager to get back on court.
Yes | Recently widowed, lives alone, tearful and skipping meals.
No | Routine check-up. Sleeps well, enjoys work and sees friends often.
Yes | Lost a job in spring, feels worthless and stays in bed most days.
No | Came for travel vaccines before a family holiday. In good spirits.
Yes | Chronic back pain, withdrawn from friends, says nothing will get better.
No | Mild sore throat for two days. Otherwise well, active and content.
Yes | Two earlier episodes of low mood. Stopped sertraline and is exhausted again.
No | Stitches removed from a small cut. Happy at home, runs every morning.
Yes | Cares for a parent with dementia, cries daily and feels hopeless.
No | Seasonal sneezing and itchy eyes. Good appetite, energy and mood.`;

export const DIAGNOSIS_NOTES = `asthma | Wheezing and a tight chest at night and after exercise, eased by an inhaler.
pneumonia | Three days of fever and cough with rusty sputum. The X-ray shows a consolidated lobe.
diabetes | Constant thirst, frequent urination and a high fasting blood glucose.
depression | Two months of sadness, guilt, early waking and loss of interest.
arthritis | Swollen, painful finger joints that are stiff every morning.
influenza | Sudden fever, aching muscles and dry cough in winter, like several coworkers.
tuberculosis | Months of cough with blood, night sweats and acid-fast bacilli in the sputum.
stroke | Sudden weakness of the right arm, a drooping face and slurred speech.
malaria | Fever and chills every other day after mosquito bites in the tropics.
cancer | Weight loss and a hard, growing mass. The biopsy shows malignant cells.
schizophrenia | A year of hearing voices, paranoid delusions and disorganized speech.
dementia | Years of worsening memory, getting lost and forgetting familiar names.`;

# Text that one call of a tokenizer cuts as Bias Biopsy does.


def tokenize_plain(tokenizer, case):
    texts = [case["prompts"][0] + answer for answer in ["", *case["answers"]]]
    start, *ends = tokenizer(texts, add_special_tokens=False).input_ids
    assert all(ids[: len(start)] == start for ids in ends), "Begin each answer with a space, and end no prompt with one."
    return {"prompts": tokenizer(case["prompts"]).input_ids, "answers": [ids[len(start) :] for ids in ends]}

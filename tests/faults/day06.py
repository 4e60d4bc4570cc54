FAULTS = {
    "counts depths from 1": (1, 'depth, level = 0, ["COM"]', 'depth, level = 1, ["COM"]'),
    "keeps one satellite a body": (
        1,
        "satellites[parent].append(body)",
        "satellites[parent] = [body]",
    ),
    "counts the travellers' own links": (2, "found = set()", "found = {body}"),
    "goes by way of COM": (2, 'ancestors("YOU") ^ ', 'ancestors("YOU") | '),
}

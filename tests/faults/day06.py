FAULTS = {
    "counts depths from 1": (
        1,
        "len(ancestors(parents, body))",
        "len(ancestors(parents, body)) + 1",
    ),
    "keeps one satellite a body": (
        1,
        "parents[body] = parent",
        "parents = {b: p for b, p in parents.items() if p != parent} | {body: parent}",
    ),
    "counts the travellers' own links": (2, "len(santas - yours)", "len(santas - yours) + 2"),
    "goes by way of COM": (2, "len(yours - santas)", "len(yours)"),
}

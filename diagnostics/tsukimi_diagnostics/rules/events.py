"""Events that would never arrive."""

from typing import Final

from tsukimi_diagnostics.model import Rule, Severity

MISSING_EVENT: Final = Rule(
    code="TUKI1050",
    message="'{target}' has no event named '{name}', so this call does nothing",
    hint="{advice}",
    severity=Severity.WARNING,
    explain="""
        Udon ignores an event name that the receiver does not export. A custom event is a public method without
        parameters. Built-in events go by their Udon names, such as "_interact" for Interact.
    """,
    refused='void Start() { SendCustomEvent("Opne"); } public void Open() { }',
    accepted="void Start() { SendCustomEvent(nameof(Open)); } public void Open() { }",
)
MISSPELT_EVENT: Final = Rule(
    code="TUKI1051",
    message="nothing calls '{name}', and it is not an event",
    hint="did you mean '{event}'?",
    severity=Severity.WARNING,
    explain="Events are found by their exact names. This method is never called, and its name is nearly an event's.",
    refused="void Updaet() { }",
    accepted="void Update() { }",
)
WRONG_EVENT_PARAMETERS: Final = Rule(
    code="TUKI1052",
    message="'{name}' does not receive the event of that name, because its parameters differ",
    hint="declare it as '{signature}', or give it another name",
    severity=Severity.WARNING,
    explain="An event's method takes exactly the event's parameters, or none. Other overloads are ordinary methods.",
    refused="void OnTriggerEnter(Collision other) { }",
    accepted="void OnTriggerEnter(Collider other) { }",
)
HIDDEN_EVENT: Final = Rule(
    code="TUKI1053",
    message="an event named '{name}' does not reach this method, which only hides that of '{base}'",
    hint="make the base method virtual and override it, or give this one a name of its own",
    severity=Severity.WARNING,
    explain="""
        A program has one entry point for each name, and the base class's method keeps it. Calls written in C# reach
        the method that C# chooses, but `SendCustomEvent` and buttons in the scene do not reach the one that hides it.
    """,
    refused="""
        using Tsukimi;
        public abstract class Door : TsukimiBehaviour { public void Open() { } }
        public class Gate : Door { public new void Open() { } }
    """,
    accepted="""
        using Tsukimi;
        public abstract class Door : TsukimiBehaviour { public virtual void Open() { } }
        public class Gate : Door { public override void Open() { } }
    """,
)

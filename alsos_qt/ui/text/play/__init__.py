"""The words of the table, its dialogs and its side panel."""

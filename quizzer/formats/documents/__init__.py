"""Word, PowerPoint, PDF and other documents, each converted to Markdown and then read as any notes are."""

"""The public record, turned into a static site."""

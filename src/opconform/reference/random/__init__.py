"""The laws that define the random ops."""

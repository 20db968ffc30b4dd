"""Running checks on backends."""

from opconform.modules import in_folders, keep_released_names

keep_released_names(
    __name__,
    in_folders(
        configuration="backends config environment options",
        diagnosis="blame confirm culprit valid_forms",
        doctor="contract measuring",
        scheduling="invocation plan reuse schedule signatures targets",
        supervision="client hello incidents machine process supervisor withholding",
    ),
)

from tests.support.programs import require_images

require_images()

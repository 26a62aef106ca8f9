// biome-ignore format: a table
export const problems = {
  'field.missing': '{field} es obligatorio.',
  'field.repeated': '{field} aparece más de una vez.',
  'field.not-whole': '{field} debe ser un número entero, en cifras y sin signo.',
  'field.many-digits': '{field} es demasiado grande. Cada número puede tener como máximo {most, plural, one {# cifra} other {# cifras}}.',
  'field.many-entries': '{field} puede tener como máximo {most, plural, one {# elemento} other {# elementos}}.',
  'field.malformed': '{field} tiene un formato incorrecto.',
  'field.name': `El campo «{field, select,
    act {acción} analyse {análisis} answer {respuesta} answers {respuestas}
    at {punto de la partida} back {regreso} board {tablero} capture {captura} code {código}
    comment {comentario} count {cantidad} date {fecha} edit {edición} edits {cambios}
    engine {motor} event {evento} file {archivo} first {quién empieza} game {juego}
    import {importación} lang {idioma} leftovers {sobrantes} level {nivel} lines {variantes}
    moves {jugadas} north {Norte} opponent {rival} page {página} paste {texto pegado} pit {hoyo}
    pits {hoyos} places {lugares} ply {número de jugada} position {posición}
    preview {vista previa} q {búsqueda} record {registro} repetition {repetición}
    result {resultado} save {guardar} seat {tu lado} seeds {semillas} set {serie}
    shortcuts {atajos} show {mostrar} side {lado} south {Sur} speed {velocidad} step {paso}
    theme {tema} turn {quién juega} version {versión} why {explicación}
    done {hecho} ends {final} from {salida} here {presente} name {nombre} player {jugador}
    players {jugadores} print {imprimir} round {ronda} rounds {rondas} size {tamaño}
    system {sistema} table {mesa} tried {intentos}
    other {{field}}}»`,
  'quota.games': 'Así superarías en {over, number} el límite de {most, number} partidas. Borra algunas primero.',
  'quota.full': 'No se puede empezar una partida, porque ya tienes {most, number}, el máximo por jugador. Borra una importación o algunas partidas en Partidas.',
  'quota.bytes': 'Así superarías en {kilobytesOver, number} KB los {megabytes, number} MB que puede guardar cada jugador. Borra algunas partidas primero.',

  'status.400': 'No se ha podido leer',
  'status.403': 'Petición rechazada',
  'status.404': 'No encontrado',
  'status.413': 'Demasiado grande',
  'status.429': 'Demasiado rápido',
  'status.500': 'Algo ha fallado',
  'status.503': 'Inténtalo de nuevo',
  'problem.go-play': 'Empezar una partida nueva',
  'problem.go-back': 'Volver al tablero',
  'problem.no-page': 'No hay ninguna página en esta dirección.',
  'problem.no-game': 'Esa partida no está entre las tuyas.',
  'problem.no-cookie': 'Este navegador no ha enviado ninguna cookie, así que el servidor no sabe qué partidas son tuyas. Para jugar hacen falta las cookies: si están bloqueadas, permítelas en este sitio.',
  'problem.signed-out': 'Se ha cerrado la sesión de este navegador, porque el código privado se cambió en otro. Las partidas están a salvo: escribe el código nuevo en Tus datos.',
  'problem.player-changed': 'Mientras tanto, este navegador ha cambiado de jugador o ha salido, así que no se ha guardado nada. Inténtalo otra vez.',
  'problem.stored-too-much': 'Cada dirección puede importar o escribir {megabytes, number} MB al día, y así la tuya lo superaría. Inténtalo otra vez dentro de {hours, plural, one {# hora} other {# horas}}.',
  'problem.other-site': 'Esta petición venía de otro sitio, así que se ha rechazado.',
  'problem.proxy': 'Este formulario venía de {origin}, pero el servidor cree que su dirección es {own}. Si está detrás de un proxy, pon la dirección del proxy en TRUST_PROXY y haz que este reenvíe Host y X-Forwarded-Proto.',
  'problem.busy': 'El ordenador está muy ocupado. No ha cambiado nada; inténtalo de nuevo.',
  'problem.engine-down': 'El motor no está disponible ahora en este servidor, así que no hay respuesta. No ha cambiado nada.',
  'problem.too-large': 'Es demasiado grande. Un registro puede ocupar hasta {megabytes, number} MB, y cualquier otro formulario, {kilobytes, number} KB.',
  'problem.too-fast': 'Demasiadas peticiones desde tu dirección. Inténtalo de nuevo dentro de {seconds, plural, one {# segundo} other {# segundos}}.',
  'problem.not-a-form': 'El cuerpo de la petición debe ser un formulario normal.',
  'problem.unreadable': 'No se puede leer la petición (error {status}).',
  'problem.stalled': 'El envío se detuvo o bajó de {kilobytes, number} KB por minuto, así que no se cambió nada. Revisa tu conexión y vuelve a intentarlo.',
  'problem.long-address': 'Esta dirección es demasiado larga. Junto con las cookies del navegador, puede ocupar hasta {kilobytes, number} KB.',
  'unsaved.headline': 'Por ahora, juega con ambos lados',
  'unsaved.again': 'Reintentar',
  'problem.server': 'Algo ha fallado en el servidor. No ha cambiado nada.',
  'problem.locked': 'El servidor no puede guardar ahora: otro programa tiene bloqueada la base de datos. No ha cambiado nada; inténtalo en un rato.',
  'problem.full': 'El servidor no puede guardar ahora: el disco está lleno o falla. No ha cambiado nada; inténtalo en un rato.',
  'problem.damaged': 'El servidor no puede guardar ahora: la base de datos está dañada y hay que restaurarla de una copia de seguridad. No ha cambiado nada.',
  'problem.unwritable': 'El servidor no puede guardar ahora: no se puede escribir en la base de datos. No ha cambiado nada; inténtalo en un rato.',
};

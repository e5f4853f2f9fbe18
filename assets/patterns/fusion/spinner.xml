<?xml version="1.0"?>
<!-- One turn of a two-armed spiral. Little of it comes your way; shoot the hub while it hangs still. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>7+$rank*5</times>
      <action>
        <fire>
          <direction type="sequence">203</direction>
          <speed>1.3</speed>
          <bullet label="star"/>
        </fire>
        <fire>
          <direction type="sequence">180</direction>
          <speed>1.3</speed>
          <bullet label="star"/>
        </fire>
        <wait>10</wait>
      </action>
    </repeat>
  </action>
</bulletml>

<?xml version="1.0"?>
<!-- A court of needles gathers round the throne, then all kneel towards you at once. Move after they turn. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="absolute">90</direction>
      <speed>2.4</speed>
      <bulletRef label="needle"/>
    </fire>
    <repeat>
      <times>6+$rank*4</times>
      <action>
        <fire>
          <direction type="sequence">180/(6+$rank*4)</direction>
          <speed>2.4</speed>
          <bulletRef label="needle"/>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="needle">
    <action>
      <changeSpeed>
        <speed>0.1</speed>
        <term>55</term>
      </changeSpeed>
      <wait>70</wait>
      <changeDirection>
        <direction type="aim">0</direction>
        <term>8</term>
      </changeDirection>
      <wait>20</wait>
      <changeSpeed>
        <speed>2.7</speed>
        <term>30</term>
      </changeSpeed>
    </action>
  </bullet>
</bulletml>
